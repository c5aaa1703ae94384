<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-examples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mien-example-kiosk</artifactId>
  <name>Mien examples: kiosk</name>
  <description>A full window on a webcam or a video.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-video</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>mien-example-fixtures</artifactId>
    </dependency>
  </dependencies>
</project>
