# What the checks share: tools, an isolated Maven repository, and the manual's snippets.

work_directory="$temp_directory/Žofie's café"
repository="$temp_directory/repository"
job_directory=$temp_directory
log_file=$job_directory/log
job_pids=()

fail() {
  echo "Packaging check failed: $*" >&2
  exit 1
}

# Prints the code block that follows <!-- snippet: $1 --> in the manual.
read_snippet() {
  sed -n "/^<!-- snippet: $1 -->$/,/^\`\`\`$/p" "$checkout/docs/install.md" | sed '1,2d;$d' | grep '' ||
    fail "docs/install.md has no snippet named $1"
}

# Runs a command with its output in $log_file, which it prints only on failure.
run_quietly() {
  "$@" >"$log_file" 2>&1 || {
    tail -n 60 "$log_file" >&2
    fail "$* in $PWD"
  }
}

# Runs a command with no network and an empty user.home. It must report happiness, print no JVM
# warning and load no GUI library. $1 names the check.
expect_happiness() {
  local title=$1 user_home="$work_directory/home-$BASHPID"
  shift
  mkdir -p "$user_home"
  run_quietly unshare --map-root-user --net env LD_DEBUG=libs LD_DEBUG_OUTPUT="$job_directory/loaded" \
    JAVA_TOOL_OPTIONS="--illegal-native-access=deny -Duser.home=\"$user_home\"" "$@"
  grep -qE '^HAPPINESS | 1  happiness ' "$log_file" && ! grep -qE '^WARNING|\]\[(warning|error)' "$log_file" ||
    fail "$title printed: $(cat "$log_file")"
  if grep -E 'calling init: .*/lib(gtk|gdk|X11)' "$job_directory"/loaded.*; then
    fail "$title loaded a GUI library"
  fi
  rm -rf "$job_directory"/loaded.* "$user_home"
  echo "ok: $title"
}

# Runs function $1 in the background, with a log file of its own.
start_job() {
  (
    job_directory=$temp_directory/$1
    log_file=$job_directory/log
    mkdir "$job_directory"
    "$@"
  ) &
  job_pids+=($!)
}

# Waits for every job, as the temporary directory must outlive them, and fails if any has failed.
wait_for_jobs() {
  local pid status=0
  for pid in "${job_pids[@]}"; do wait "$pid" || status=$?; done
  return "$status"
}

# Shadows mvn, in the manual's commands too.
mvn() {
  command mvn -B -ntp -Dmaven.repo.local="$repository" "$@"
}

install_gradle() {
  PATH=$PATH:$temp_directory/gradle/bin
  command -v gradle >/dev/null || run_quietly micromamba create -y -p "$temp_directory/gradle" \
    --override-channels -c conda-forge --no-deps gradle=9
}

# Shares the user's downloads, but neither reads nor replaces any Mien that they have installed.
isolate_repository() {
  local entry
  mkdir -p "$repository/dev" "$work_directory"
  for entry in ~/.m2/repository/*; do
    [[ ! -e $entry || $entry == */dev ]] || ln -s "$entry" "$repository"
  done
}
