package dev.mien.cli.study;

import java.util.List;

/**
 * The visits of one video, divided in three ways.
 *
 * @param whole each visit from its start to its end
 * @param byInterval the part of each visit within each interval
 * @param byCondition the part of each visit within each condition
 */
public record VideoVisits(
    List<TaggedVisit> whole, List<TaggedVisit> byInterval, List<TaggedVisit> byCondition) {}
