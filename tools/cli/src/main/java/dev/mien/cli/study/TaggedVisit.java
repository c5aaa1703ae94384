package dev.mien.cli.study;

import dev.mien.stream.Visit;

/** A visit, or its part within one interval, with the study's values for it. */
public record TaggedVisit(Visit visit, StudyTags tags) {}
