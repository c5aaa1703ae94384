package dev.mien.spring;

import dev.mien.EmotionScores;
import dev.mien.stream.StreamRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/**
 * Associates an HTTP session with a stream of the registry. The key is a random session attribute,
 * so it never reaches the client and survives the change of session id at login.
 */
final class HttpSessionStreams {
  private static final String KEY_ATTRIBUTE = "dev.mien.spring.sessionKey";

  private final StreamRegistry registry;

  HttpSessionStreams(StreamRegistry registry) {
    this.registry = registry;
    // Embedded Tomcat exports the Servlet API from its own module, not from jakarta.servlet.
    Class<?> servletType =
        ClassUtils.resolveClassName("jakarta.servlet.Servlet", getClass().getClassLoader());
    getClass().getModule().addReads(servletType.getModule());
  }

  /** Returns the key of the request that the calling thread is handling. */
  static Optional<String> findCurrentKey() {
    if (RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current) {
      return findKey(current.getRequest().getSession(false));
    }
    throw new IllegalStateException(
        "This thread is not handling an HTTP request: call UserFace.forCurrentSession() on the"
            + " request's thread, and use its result here");
  }

  /** Opens the stream first, so that a rejected request creates no HTTP session. */
  void openStream(HttpServletRequest request) {
    String key = findKey(request.getSession(false)).orElseGet(() -> UUID.randomUUID().toString());
    registry.open(key);
    request.getSession().setAttribute(KEY_ATTRIBUTE, key);
  }

  /** Pushes the frame that {@code bodyReader} returns, which is not called without a stream. */
  List<EmotionScores> pushFrame(@Nullable HttpSession session, Supplier<byte[]> bodyReader) {
    String key = findKey(session).orElseThrow(HttpSessionStreams::createNoSessionException);
    try {
      // Reopens an expired stream now, so that maxSessions also bounds the bodies in memory.
      registry.open(key);
      byte[] jpeg = bodyReader.get();
      List<EmotionScores> faces = registry.push(key, () -> JpegBodyReader.decodeBody(jpeg));
      if (hasKey(session, key)) {
        return faces;
      }
    } catch (RuntimeException e) {
      if (hasKey(session, key)) {
        throw e;
      }
    }
    // The stream was closed during the upload, and this request may have reopened it.
    registry.remove(key);
    throw createNoSessionException();
  }

  void closeStream(@Nullable HttpSession session) {
    if (session != null) {
      Optional<String> key = findKey(session);
      session.removeAttribute(KEY_ATTRIBUTE);
      key.ifPresent(registry::remove);
    }
  }

  /** Returns a listener that closes an HTTP session's stream on logout or expiry. */
  HttpSessionListener createSessionListener() {
    return new HttpSessionListener() {
      @Override
      public void sessionDestroyed(HttpSessionEvent event) {
        closeStream(event.getSession());
      }
    };
  }

  private static boolean hasKey(@Nullable HttpSession session, String key) {
    return findKey(session).equals(Optional.of(key));
  }

  private static Optional<String> findKey(@Nullable HttpSession session) {
    try {
      return Optional.ofNullable(session).map(value -> (String) value.getAttribute(KEY_ATTRIBUTE));
    } catch (IllegalStateException _) {
      // Another request invalidated the session.
      return Optional.empty();
    }
  }

  private static UploadRejectedException createNoSessionException() {
    return new UploadRejectedException(
        RejectionReason.NO_SESSION,
        "No session is open: send PUT to the endpoint's /session, and keep its cookie");
  }
}
