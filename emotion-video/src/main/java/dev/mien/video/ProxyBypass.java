package dev.mien.video;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SymbolLookup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;

/**
 * Lists a host in the native environment's {@code no_proxy} until it is closed. FFmpeg's TLS layer
 * obeys the variable {@code http_proxy}, and its RTSP client has no option that overrides it.
 */
final class ProxyBypass implements AutoCloseable {
  private static final String VARIABLE = "no_proxy";

  /** The hosts of all open instances. Guarded by the class's lock. */
  private static final List<String> HOSTS = new ArrayList<>();

  private final String host;

  private ProxyBypass(String host) {
    this.host = host;
  }

  /** Returns null, and changes nothing, if the environment names no proxy. */
  static synchronized @Nullable ProxyBypass openIfNeeded(String host) throws IOException {
    if (!Objects.requireNonNullElse(System.getenv("http_proxy"), "").startsWith("http://")) {
      return null;
    }
    setVariable(joinHosts(Stream.concat(HOSTS.stream(), Stream.of(host))));
    HOSTS.add(host);
    return new ProxyBypass(host);
  }

  @Override
  public void close() throws IOException {
    synchronized (ProxyBypass.class) {
      HOSTS.remove(host);
      // System.getenv is a snapshot, so it still has the original value.
      setVariable(HOSTS.isEmpty() ? System.getenv(VARIABLE) : joinHosts(HOSTS.stream()));
    }
  }

  /** Includes {@code NO_PROXY}, which other libraries ignore once {@code no_proxy} is set. */
  private static String joinHosts(Stream<String> hosts) {
    Stream<String> original =
        Stream.of(VARIABLE, "NO_PROXY").map(System::getenv).filter(Objects::nonNull).limit(1);
    return Stream.concat(original, hosts).collect(Collectors.joining(","));
  }

  @SuppressWarnings("restricted")
  private static void setVariable(@Nullable String value) throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      SymbolLookup libc = Linker.nativeLinker().defaultLookup();
      var name = arena.allocateFrom(VARIABLE);
      var text = arena.allocateFrom(Objects.requireNonNullElse(value, ""));
      if (Loader.getPlatform().startsWith("windows")) {
        // FFmpeg's C runtime has its own copy of the environment. An empty value unsets.
        callFunction(SymbolLookup.libraryLookup("msvcrt.dll", arena), "_putenv_s", name, text);
      } else if (value == null) {
        callFunction(libc, "unsetenv", name);
      } else {
        callFunction(libc, "setenv", name, text, /* overwrite */ 1);
      }
    } catch (Throwable e) {
      throw new IOException("Cannot set no_proxy to bypass the proxy in http_proxy: " + e, e);
    }
  }

  @SuppressWarnings("restricted")
  private static void callFunction(SymbolLookup library, String name, Object... arguments)
      throws Throwable {
    MemoryLayout[] layouts =
        Arrays.stream(arguments)
            .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
            .toArray(MemoryLayout[]::new);
    Linker.nativeLinker()
        .downcallHandle(library.findOrThrow(name), FunctionDescriptor.ofVoid(layouts))
        .invokeWithArguments(arguments);
  }
}
