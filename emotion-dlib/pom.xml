<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>emotion-dlib</artifactId>
  <name>Mien dlib finder</name>
  <description>A face finder on dlib's HOG detector and shape predictor, through JavaCPP.</description>

  <properties>
    <!-- The directory that contains dlib's include and lib directories. -->
    <dlib.prefix>/usr</dlib.prefix>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-impl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-training</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>native</id>
            <!-- After the compiler, but soon enough that "mvn compile" gives a finder that works. -->
            <phase>compile</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="${project.basedir}/native.xml" inheritRefs="true"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Drefit=DIRECTORY refits the landmark map on the FER2013 data in that directory. -->
    <profile>
      <id>refit</id>
      <activation>
        <property>
          <name>refit</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>refit</id>
                <phase>test-compile</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <java classname="dev.mien.dlib.LandmarkMapFitter" classpathref="maven.test.classpath"
                          dir="${maven.multiModuleProjectDirectory}" fork="true" failonerror="true">
                      <arg value="${refit}"/>
                      <arg file="src/main/resources/dev/mien/dlib"/>
                    </java>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
