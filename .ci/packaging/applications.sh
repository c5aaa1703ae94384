# Checks of projects that depend on Mien.

# Creates project directory $1 with the manual's program, and changes to it.
create_project() {
  mkdir -p "$work_directory/$1/src/main/java/app"
  cd "$work_directory/$1"
  read_snippet program >src/main/java/app/Hello.java
  cp "$checkout/portraits/astronaut.png" photo.png
}

# Takes the project's name, and the snippets for its dependency and for any plugin.
create_maven_project() {
  create_project "$1"
  read_snippet "$2" >dependency.xml
  if (($# > 2)); then read_snippet "$3"; fi >plugin.xml
  sed -e '/DEPENDENCY/r dependency.xml' -e '/PLUGIN/r plugin.xml' "$script_directory/pom.xml" >pom.xml
}

check_class_path() {
  create_maven_project plain dependency
  cp "$script_directory/WithoutDesktop.java" src/main/java/app
  run_quietly mvn package
  cp target/app.jar lib
  expect_happiness "class path" bash -ec "$(read_snippet class-path)"
}

count_bytes() {
  cat "$@" | wc -c
}

format_megabytes() {
  numfmt --to-unit=1000000 --round=nearest --format=%.1f "$1"
}

check_size() {
  local all models
  all=$(count_bytes "$work_directory"/plain/lib/*-*)
  models=$(count_bytes "$work_directory"/plain/lib/emotion-models-*)
  local sizes="$(format_megabytes "$all") MB for one platform, $(format_megabytes "$models") MB of it models"
  ((all <= 70000000 && models <= 8000000)) || fail "$sizes, past the limits of 70 and 8"
  echo "ok: $sizes"
}

check_module_path() {
  create_maven_project modular dependency
  read_snippet module-info >src/main/java/module-info.java
  run_quietly mvn package
  cp target/app.jar lib
  expect_happiness "module path" bash -ec "$(read_snippet module-path)"
}

check_small_runtime() {
  cd "$work_directory/plain"
  run_quietly eval "$(read_snippet jlink)"
  [[ $(runtime/bin/java --list-modules) != *java.desktop* ]] || fail "java.desktop was linked in"
  expect_happiness "without java.desktop" \
    runtime/bin/java --enable-native-access=ALL-UNNAMED -cp 'lib/*' app.WithoutDesktop photo.png
}

check_jpackage() {
  cd "$work_directory/modular"
  expect_happiness jpackage bash -ec "$(read_snippet jpackage)"
}

check_one_jar() {
  create_maven_project "$1" dependency "$1"
  run_quietly mvn package
  rm -r lib
  expect_happiness "$1" java -jar target/app.jar photo.png
}

# Takes a directory of jars, and the platforms whose native jars, FFmpeg's too, must be the only ones.
expect_natives() {
  local directory=$1 found expected platform
  shift
  found=$(ls "$directory" | sed -nE 's/-[0-9.-]+-((linux|macosx|windows)-\w+)\.jar$/-\1/p' | sort)
  expected=$(for platform; do printf '%s\n' {ffmpeg,javacpp,openblas,opencv}-"$platform"; done | sort)
  [[ $found == "$expected" ]] || fail "expected natives for $*, but found" $found
}

# Adds Mien's artifacts, given by name, to the Maven project in the current directory.
add_dependencies() {
  local artifact
  for artifact; do read_snippet dependency | sed "s/emotion-impl/$artifact/"; done >more.xml
  sed -i '/DEPENDENCY/r more.xml' pom.xml
}

# Uses every optional module in one process, with the native access that the manual's table lists.
check_optional_modules() {
  local artifacts=(emotion-video emotion-training) finder=mediapipe artifact modules=
  if [[ -d $repository/dev/mien/emotion-dlib ]]; then artifacts+=(emotion-dlib) finder=dlib; fi
  for artifact in "${artifacts[@]}"; do
    modules+=$(sed -n "s/^| \`$artifact\` |.*| \`\([a-z.,]*\)\` |$/\1,/p" "$checkout/docs/install.md")
  done
  create_maven_project optional dependency
  add_dependencies "${artifacts[@]}"
  read_snippet module-info | sed '1a requires dev.mien.video; requires dev.mien.training;' >src/main/java/module-info.java
  cp "$script_directory/WithOptionalModules.java" src/main/java/app
  cp "$checkout/emotion-video/src/test/resources/dev/mien/video/h264.mp4" clip.mp4
  cp -r "$work_directory/command line/photos" .
  run_quietly mvn package
  cp target/app.jar lib
  expect_happiness "${artifacts[*]} on the module path" bash -ec "$(read_snippet module-path |
    sed "s/native-access=/&$modules/; s/app.Hello/app.WithOptionalModules $finder clip.mp4 photos/")"
}

check_compat() {
  create_maven_project compat compat
  run_quietly mvn package
  if ls lib | grep -E '^(javacpp|openblas|opencv)-' | grep -vF 1.5.10; then
    fail "emotion-compat brought those newer jars"
  fi
  cp target/app.jar lib
  expect_happiness emotion-compat bash -ec "$(read_snippet class-path)"
}

platforms=(linux-x86_64 linux-arm64 macosx-x86_64 macosx-arm64 windows-x86_64)

check_other_platform() {
  create_maven_project other dependency
  add_dependencies emotion-video
  run_quietly eval "$(read_snippet other-platform)"
  expect_natives lib linux-arm64
  echo "ok: another platform's natives resolve"
}

check_every_platform() {
  create_maven_project every every-platform
  add_dependencies emotion-video
  run_quietly mvn package
  expect_natives lib "${platforms[@]}"
  echo "ok: emotion-platform resolves, to $(format_megabytes "$(count_bytes lib/*)") MB"
}

# One Gradle run builds the snippet three ways: for this host, as written with video, and for all.
check_gradle() {
  local host_platform
  host_platform=linux-$(uname -m | sed s/aarch64/arm64/)
  create_project gradle/host
  read_snippet gradle | sed "s/macosx-arm64/$host_platform/" >build.gradle.kts
  cd ..
  mkdir other every
  read_snippet gradle | sed '/emotion-impl/{p;s/emotion-impl/emotion-video/}' >other/build.gradle.kts
  read_snippet gradle | sed '/^configurations/,/^}/d; s/emotion-impl/emotion-platform/' >every/build.gradle.kts
  echo 'include("host", "other", "every")' >settings.gradle.kts
  run_quietly gradle --no-daemon -Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 \
    -Dmaven.repo.local="$repository" installDist
  expect_natives other/build/install/other/lib macosx-arm64
  expect_natives every/build/install/every/lib "${platforms[@]}"
  expect_happiness Gradle host/build/install/host/bin/host host/photo.png
}
