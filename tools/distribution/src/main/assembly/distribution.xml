<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>distribution</id>
  <baseDirectory>mien-${project.version}</baseDirectory>

  <files>
    <file>
      <source>src/main/bin/mien</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/main/bin/mien.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>../../LICENSE</source>
    </file>
    <file>
      <source>../../NOTICE</source>
    </file>
  </files>

  <!-- The launchers create the AOT cache by analyzing this directory. -->
  <fileSets>
    <fileSet>
      <directory>../../portraits</directory>
      <outputDirectory>portraits</outputDirectory>
      <includes>
        <include>astronaut.png</include>
        <include>grace_hopper.jpg</include>
      </includes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>org.bytedeco:*:jar:${mien.platform}:*</exclude>
      </excludes>
    </dependencySet>
    <!-- Last on the class path, or JavaCPP reads OpenBLAS's version from its older native jar and warns. -->
    <dependencySet>
      <outputDirectory>lib/native</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.bytedeco:*:jar:${mien.platform}:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
