package dev.mien.training.internal.split;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mien.impl.math.Vectors;
import dev.mien.training.Protocol;
import dev.mien.training.internal.measure.Example;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stratified group k-fold splitting. A group contains the duplicates of an image and, unless the
 * protocol is person-dependent, all examples of a person.
 */
public final class Folds {
  private static final int FOLD_COUNT = 5;
  private static final int PERSON_DEPENDENT_FOLD_COUNT = 3;

  /** The training set and the test set of one fold. */
  public record Fold(List<Example> training, List<Example> test) {}

  private Folds() {}

  /**
   * Assigns groups greedily, largest first. Returns no folds if any training set would have fewer
   * than two labels.
   */
  public static List<Fold> create(List<Example> examples, Protocol protocol, long seed) {
    boolean isPersonDependent = protocol == Protocol.PERSON_DEPENDENT;
    List<List<Example>> groups = findGroups(examples, !isPersonDependent);
    Collections.shuffle(groups, new Random(seed));
    groups.sort(Comparator.comparingInt(group -> -group.size()));
    int foldCount =
        protocol == Protocol.LEAVE_ONE_PERSON_OUT
            ? groups.size()
            : Math.min(groups.size(), isPersonDependent ? PERSON_DEPENDENT_FOLD_COUNT : FOLD_COUNT);
    List<Fold> folds =
        Stream.generate(() -> new Fold(new ArrayList<>(), new ArrayList<>()))
            .limit(foldCount)
            .toList();
    for (List<Example> group : groups) {
      int testFoldIndex =
          Vectors.argMin(
              folds.stream()
                  .mapToDouble(fold -> computeAssignmentCost(fold, group.get(0)))
                  .toArray());
      for (int i = 0; i < foldCount; i++) {
        (i == testFoldIndex ? folds.get(i).test : folds.get(i).training).addAll(group);
      }
    }
    return folds.stream().allMatch(fold -> isTrainable(fold.training)) ? folds : List.of();
  }

  /** Returns whether {@code examples} cover at least two labels, counting a clip's rest phase. */
  public static boolean isTrainable(List<Example> examples) {
    return examples.stream().map(Example::label).distinct().count() > 1
        || examples.stream()
            .anyMatch(it ->
                it instanceof Example.Sequence clip && clip.measured().restIndex().isPresent());
  }

  /** Returns whether two examples are duplicates or, if {@code byPerson}, show the same person. */
  public static boolean areInSameGroup(Example first, Example second, boolean byPerson) {
    Optional<String> person = first.sample().person();
    return (byPerson && person.isPresent() && person.equals(second.sample().person()))
        || first.thumbnail().isDuplicateOf(second.thumbnail());
  }

  /**
   * Returns the size of the fold's test set, with a higher weight on examples that have the label
   * or person of {@code candidate}. Minimizing it stratifies the folds.
   */
  private static int computeAssignmentCost(Fold fold, Example candidate) {
    int cost = 0;
    for (Example member : fold.test) {
      cost +=
          (member.label().equals(candidate.label()) ? 3 : 1)
              * (member.sample().person().equals(candidate.sample().person()) ? 3 : 1);
    }
    return cost;
  }

  /** Returns the connected components of {@link #areInSameGroup}, by union-find. */
  private static List<List<Example>> findGroups(List<Example> examples, boolean byPerson) {
    int[] parents = IntStream.range(0, examples.size()).toArray();
    for (int i = 0; i < parents.length; i++) {
      for (int j = 0; j < i; j++) {
        if (areInSameGroup(examples.get(i), examples.get(j), byPerson)) {
          parents[findRoot(parents, i)] = findRoot(parents, j);
        }
      }
    }
    List<List<Example>> groups = new ArrayList<>();
    IntStream.range(0, parents.length)
        .boxed()
        .collect(groupingBy(i -> findRoot(parents, i), TreeMap::new, toList()))
        .forEach((root, members) -> groups.add(members.stream().map(examples::get).toList()));
    return groups;
  }

  private static int findRoot(int[] parents, int member) {
    return parents[member] == member ? member : findRoot(parents, parents[member]);
  }
}
