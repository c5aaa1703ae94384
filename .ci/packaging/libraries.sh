# Checks of Mien's own jars.

# Keeps a copy of the jars, as ./mien overwrites them. Runs at low priority, beside another build.
install_from_clone() (
  renice -n 10 -p "$BASHPID" >/dev/null 2>&1 || true
  run_quietly git clone "file://$checkout" "$work_directory/mien"
  cd "$work_directory/mien"
  eval "run_quietly $(read_snippet install)" '"$@"'
  mkdir "$temp_directory/expected"
  cp --parents */target/*.jar "$temp_directory/expected"
)

# Copies the checkout's dlib libraries into the current clone, if they were compiled from the same
# sources. They are as independent of the first clone's as a third compilation would be.
copy_dlib_libraries() {
  local stamp=$checkout/emotion-dlib/target/native.stamp package=emotion-dlib/target/classes/dev/mien/dlib
  local sources=("$checkout"/pom.xml "$checkout"/emotion-dlib/{native.xml,src/main/cpp})
  mapfile -t -O 3 sources < <(find "$checkout/emotion-dlib/src/main/java" -name Dlib.java)
  if [[ -f $stamp && ! $(find "${sources[@]}" -newer "$stamp") ]] &&
    git -C "$checkout" diff --quiet HEAD -- "${sources[@]}"; then
    mkdir -p "$package"
    cp -r "$checkout/$package"/linux-* "$package"
    touch emotion-dlib/target/native.stamp
  fi
}

check_reproducible_jars() {
  local expected=$temp_directory/expected jar
  run_quietly git clone "file://$checkout" "$temp_directory/again"
  cd "$temp_directory/again"
  copy_dlib_libraries
  TZ=Pacific/Auckland run_quietly mvn package -Dmien.release -DskipTests "$@"
  for jar in "$expected"/*/target/*.jar; do
    cmp "$jar" "${jar#"$expected"/}" || fail "${jar##*/} is not reproducible"
  done
  echo "ok: two clones build the same jars"
}

check_jars() {
  local directory pom jar
  for directory in "$repository"/dev/mien/*/*/; do
    pom=$(echo "$directory"*.pom)
    [[ $pom == */emotion-* || $pom == */mien-parent-* ]] || fail "${pom##*/} would be published"
    grep -q '<name>' "$pom" && grep -q '<description>' "$pom" || fail "${pom##*/} is incomplete"
    if grep -q '<packaging>pom<' "$pom"; then
      continue
    fi
    jar=${pom%.pom}
    run_quietly unzip -t "$jar.jar" META-INF/LICENSE META-INF/NOTICE
    run_quietly unzip -t "$jar-sources.jar" META-INF/LICENSE META-INF/NOTICE
    run_quietly unzip -t "$jar-javadoc.jar"
    run_quietly unzip -t "$jar.jar" module-info.class
  done
  echo "ok: sources, Javadoc, licences and module descriptors"
}
