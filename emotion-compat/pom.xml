<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>emotion-compat</artifactId>
  <packaging>pom</packaging>
  <name>Mien SDK for older hosts</name>
  <description>The recognizer on JavaCPP 1.5.10, whose OpenCV needs only glibc 2.29.</description>

  <properties>
    <javacpp.version>1.5.10</javacpp.version>
    <opencv.version>4.9.0-${javacpp.version}</opencv.version>
    <openblas.version>0.3.26-${javacpp.version}</openblas.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-impl</artifactId>
      <!-- Gradle would otherwise take the newer of two versions. -->
      <exclusions>
        <exclusion>
          <groupId>org.bytedeco</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>opencv</artifactId>
      <version>${opencv.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>opencv</artifactId>
      <version>${opencv.version}</version>
      <classifier>${mien.platform}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>openblas</artifactId>
      <version>${openblas.version}</version>
      <classifier>${mien.platform}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${mien.platform}</classifier>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Runs the tests of emotion-impl, as they were compiled there, on these libraries. -->
    <profile>
      <id>heavy</id>
      <dependencies>
        <dependency>
          <groupId>com.tngtech.archunit</groupId>
          <artifactId>archunit</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <testClassesDirectory>../emotion-impl/target/test-classes</testClassesDirectory>
              <failIfNoTests>true</failIfNoTests>
              <systemPropertyVariables>
                <mien.oldCodecs>true</mien.oldCodecs>
              </systemPropertyVariables>
              <excludes>
                <exclude>**/*$*</exclude>
                <exclude>**/ArchitectureTest</exclude>
              </excludes>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>test</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
