/** Configures Mien in a Spring Boot application. */
module dev.mien.spring {
  requires com.drew.metadata;
  requires transitive dev.mien;
  requires static jakarta.servlet;
  requires static micrometer.core;
  requires spring.beans;
  requires spring.boot;
  requires spring.boot.autoconfigure;
  requires static spring.boot.health;
  requires spring.context;
  requires spring.core;
  requires static spring.security.web;
  requires static spring.web;
  requires static spring.webmvc;

  exports dev.mien.spring;

  // Spring calls the bean methods by reflection.
  opens dev.mien.spring;
}
