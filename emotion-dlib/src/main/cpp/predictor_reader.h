#pragma once

#include <dlib/image_processing/shape_predictor.h>

#include <cmath>
#include <istream>
#include <stdexcept>
#include <vector>

namespace mien {

// Reads a shape predictor's file. dlib's own reader trusts every count and index in it, so one
// wrong byte could exhaust the memory, or crash the process on the first face.
class PredictorReader : private std::streambuf {
 public:
  PredictorReader(char* file, long long size) : in(this) { setg(file, file, file + size); }

  dlib::shape_predictor read() {
    Shape mean;
    std::vector<std::vector<Tree>> forests;
    std::vector<std::vector<unsigned long>> anchors;
    std::vector<std::vector<Point>> probes;
    require(read_value<int>() == 1, "it is not a shape predictor");
    read(mean);
    read(forests);
    read(anchors);
    read(probes);
    require(!forests.empty() && anchors.size() == forests.size() && probes.size() == forests.size());
    for (size_t stage = 0; stage < forests.size(); stage++) {
      resolve_probes(probes[stage], anchors[stage], mean);
      for (const Tree& tree : forests[stage]) {
        for (const Split& split : tree.splits) {
          require(std::max(split.idx1, split.idx2) < probes[stage].size());
        }
      }
    }
    return dlib::shape_predictor(mean, forests, probes);
  }

 private:
  using Point = dlib::vector<float, 2>;
  using Shape = dlib::matrix<float, 0, 1>;
  using Split = dlib::impl::split_feature;
  using Tree = dlib::impl::regression_tree;

  static constexpr long POINTS = 68;
  // Coordinates are in sizes of the face.
  static constexpr float MAX_COORDINATE = 10;

  static void require(bool condition, const char* message = "it is damaged") {
    if (!condition) {
      throw std::runtime_error(message);
    }
  }

  // The file holds each probe as an offset from a landmark; the constructor wants its position.
  static void resolve_probes(std::vector<Point>& probes, const std::vector<unsigned long>& anchors,
                             const Shape& mean) {
    require(anchors.size() == probes.size());
    for (size_t i = 0; i < probes.size(); i++) {
      require(anchors[i] < POINTS);
      probes[i] += dlib::impl::location(mean, anchors[i]);
    }
  }

  template <typename T>
  T read_value() {
    T value;
    try {
      dlib::deserialize(value, in);
    } catch (const dlib::serialization_error&) {
      require(false, in_avail() > 0 ? "it is damaged, or not a shape predictor" : "it is cut short");
    }
    return value;
  }

  float read_coordinate() {
    float value = read_value<float>();
    require(std::abs(value) < MAX_COORDINATE);
    return value;
  }

  void read(unsigned long& index) { index = read_value<unsigned long>(); }

  void read(Split& split) {
    read(split.idx1);
    read(split.idx2);
    split.thresh = read_value<float>();
  }

  void read(Point& point) {
    point.x() = read_coordinate();
    point.y() = read_coordinate();
  }

  void read(Shape& shape) {
    // dlib writes a matrix's size negated.
    long rows = read_value<long>();
    long columns = read_value<long>();
    require(rows == -2 * POINTS && columns == -1, "its shapes do not have 68 points");
    shape.set_size(2 * POINTS);
    for (float& value : shape) {
      value = read_coordinate();
    }
  }

  void read(Tree& tree) {
    read(tree.splits);
    read(tree.leaf_values);
    require(tree.leaf_values.size() == tree.splits.size() + 1);
  }

  // Grows with the bytes that are really there, whatever count the file claims.
  template <typename T>
  void read(std::vector<T>& list) {
    for (unsigned long remaining = read_value<unsigned long>(); remaining > 0; remaining--) {
      list.emplace_back();
      read(list.back());
    }
  }

  std::istream in;
};

}  // namespace mien
