package dev.mien.benchmarks.speed;

import static dev.mien.benchmarks.support.Table.formatNumber;

import dev.mien.benchmarks.peer.Peer;
import dev.mien.benchmarks.support.Table;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The table that puts times beside the peers' means. Each peer is timed once in each mode. */
final class PeerComparisonTable {
  private final List<Peer> peers;
  private final List<BufferedImage> images;
  private final Map<Peer.Mode, List<Double>> means = new EnumMap<>(Peer.Mode.class);
  private final Table table;

  PeerComparisonTable(List<Peer> peers, List<BufferedImage> images) {
    this.peers = peers;
    this.images = images;
    List<String> columns = new ArrayList<>(List.of("Time"));
    peers.forEach(peer -> columns.add(peer.name() + ", mean"));
    columns.addAll(List.of("Speedup over the faster peer", "Fraction of its mean"));
    table = new Table("One core, 640×480, ms a frame", "Work", columns);
  }

  void printRow(String work, double millis, Peer.Mode mode) {
    List<Double> peerMeans = means.computeIfAbsent(mode, this::timePeers);
    List<String> cells = new ArrayList<>(List.of(formatNumber(millis, 2)));
    peerMeans.forEach(mean -> cells.add(formatNumber(mean, 1)));
    if (peerMeans.isEmpty()) {
      cells.addAll(List.of("–", "–"));
    } else {
      String speedup = formatNumber(Collections.min(peerMeans) / millis, 1);
      cells.addAll(List.of(speedup, "1/" + speedup));
    }
    table.printRow(work, cells);
  }

  private List<Double> timePeers(Peer.Mode mode) {
    return peers.stream()
        .map(peer -> peer.run(mode, Collections.nCopies(2, images).stream().flatMap(List::stream)))
        .map(Peer.Output::millisPerFrame)
        .toList();
  }
}
