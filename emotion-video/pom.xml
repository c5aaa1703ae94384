<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>emotion-video</artifactId>
  <name>Mien video</name>
  <description>Timed frames from video files, webcams and network cameras, and HEIC and AVIF photos.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-api</artifactId>
    </dependency>
    <!-- The LGPL build. JavaCV's grabber would load libavdevice, and its desktop libraries, for files too. -->
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
      <classifier>${mien.platform}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${mien.platform}</classifier>
    </dependency>
  </dependencies>
</project>
