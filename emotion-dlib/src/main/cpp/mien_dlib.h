// The two parts of dlib that Mien uses, behind signatures that JavaCPP can bind.
#pragma once

// dlib's own code will do for our 2x2 matrices, which spares linking to BLAS.
#include <dlib/test_for_odr_violations.h>
#undef DLIB_USE_BLAS
#undef DLIB_USE_LAPACK

#include <dlib/image_processing/frontal_face_detector.h>

#include "predictor_reader.h"

namespace mien {

inline dlib::array2d<unsigned char> to_image(const unsigned char* gray, int width, int height) {
  dlib::array2d<unsigned char> image(height, width);
  std::copy_n(gray, image.size(), image.begin());
  return image;
}

class HogDetector {
 public:
  HogDetector() : detector(get_prototype()) {}

  std::vector<int> detect(const unsigned char* gray, int width, int height, double min_score) {
    std::vector<int> boxes;
    for (const dlib::rectangle& box : detector(to_image(gray, width, height), min_score)) {
      for (long edge : {box.left(), box.top(), box.right(), box.bottom()}) {
        boxes.push_back(edge);
      }
    }
    return boxes;
  }

 private:
  // Copying the weights is far quicker than unpacking them again.
  static const dlib::frontal_face_detector& get_prototype() {
    static const dlib::frontal_face_detector original = dlib::get_frontal_face_detector();
    return original;
  }

  dlib::frontal_face_detector detector;
};

class ShapePredictor {
 public:
  ShapePredictor(char* file, long long size) : predictor(PredictorReader(file, size).read()) {}

  std::vector<int> predict(const unsigned char* gray, int width, int height, int left, int top,
                           int right, int bottom) const {
    dlib::full_object_detection shape =
        predictor(to_image(gray, width, height), dlib::rectangle(left, top, right, bottom));
    std::vector<int> xy;
    for (unsigned long point = 0; point < shape.num_parts(); point++) {
      xy.push_back(shape.part(point).x());
      xy.push_back(shape.part(point).y());
    }
    return xy;
  }

 private:
  const dlib::shape_predictor predictor;
};

}  // namespace mien
