# Checks of the command line's launchers and archive.

check_clone_launcher() {
  cd "$work_directory/mien"
  run_quietly ./mien --version
  grep -q '^mien: building' "$log_file" || fail "./mien did not build in a new clone"
  run_quietly ./mien --version
  [[ $(<"$log_file") == "Mien "* ]] || fail "./mien built an unchanged clone again"
  echo "ok: ./mien builds once"
}

check_archive() {
  mkdir "$work_directory/command line"
  cd "$work_directory/command line"
  mv ../mien/tools/distribution/target/mien-*.zip .
  expect_happiness "the archive, from a path with spaces" bash -ec "$(read_snippet distribution)"
  ! grep '^Warning' "$log_file" || fail "the archive's launcher printed a warning"
  distribution=$(echo "$PWD"/mien-*/)
  [[ $(head -n 1 "$distribution/bin/mien.cmd") == $'@echo off\r' ]] || fail "mien.cmd lacks CRLF"

  ln -s "$distribution/bin/mien" mien
  mkdir -p photos/{happiness,neutral}
  cp "$distribution/portraits/astronaut.png" photos/happiness
  cp "$distribution/portraits/grace_hopper.jpg" photos/neutral
  run_quietly ./mien evaluate photos
  run_quietly ./mien train photos --out ours.mien
  run_quietly ./mien analyze photos/happiness --model ours.mien
  echo "ok: evaluate and train, through a symbolic link"
}

# Runs analyze, and succeeds if the JVM took Mien's classes from the AOT cache.
is_cache_used() {
  JAVA_OPTS=-Xlog:class+load:stdout run_quietly ./mien analyze photos/happiness
  grep -q 'dev.mien.cli.Main source: shared objects file' "$log_file"
}

check_aot_cache() {
  local cache
  cache=$(echo "$distribution"cache/*)
  is_cache_used || fail "analyze did not use $cache"

  # An archive that is unpacked over another leaves each jar's path and mtime as they were.
  touch "$temp_directory/before-upgrade"
  unzip -qo mien-*.zip '*/lib/mien-cli-*'
  is_cache_used && [[ $cache -nt $temp_directory/before-upgrade ]] || fail "a stale $cache was kept"

  # Root can write to any directory, so a regular file makes the cache unwritable.
  rm -r "${cache%/*}"
  touch "${cache%/*}"
  expect_happiness "the AOT cache is used, replaced and optional" ./mien analyze photos/happiness
}
