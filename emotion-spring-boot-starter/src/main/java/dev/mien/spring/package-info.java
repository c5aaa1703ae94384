/**
 * Configures Mien in a Spring Boot application. Start with {@link dev.mien.spring.UserFace} and
 * {@link dev.mien.spring.MienProperties}.
 */
@NullMarked
package dev.mien.spring;

import org.jspecify.annotations.NullMarked;
