/** What the papers' networks share: recipes, batches, augmentation and fine-tuning. */
@NullMarked
package dev.mien.deep.papers.training;

import org.jspecify.annotations.NullMarked;
