/** What training needs of the pipeline: a face's measures, and a model's scores for a photo. */
@NullMarked
package dev.mien.impl.measurement;

import org.jspecify.annotations.NullMarked;
