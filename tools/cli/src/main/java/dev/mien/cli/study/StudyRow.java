package dev.mien.cli.study;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One parsed row of a study's table. An empty cell is null.
 *
 * @param location the table's file and the row's number, for error messages
 * @param interval null if the row describes the whole file
 */
record StudyRow(
    String location,
    Path file,
    @Nullable String participant,
    @Nullable String condition,
    @Nullable Path restingFaceFile,
    @Nullable Interval interval) {}
