package dev.mien.spring;

import dev.mien.EmotionScores;
import dev.mien.stream.OverloadException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerRequest;
import org.springframework.web.servlet.function.ServerResponse;

/** The HTTP routes. They are functional, so that no component scan can enable them. */
final class UploadEndpoint {
  // A literal, because Spring Security may be absent.
  private static final String CSRF_ATTRIBUTE = "org.springframework.security.web.csrf.CsrfToken";

  private final MienProperties.Upload properties;
  private final HttpSessionStreams streams;
  private final UploadCounters counters;
  private final JpegBodyReader bodyReader;
  private final UploadRateLimiter rateLimiter;

  UploadEndpoint(
      MienProperties.Upload properties, HttpSessionStreams streams, UploadCounters counters) {
    this.properties = properties;
    this.streams = streams;
    this.counters = counters;
    this.bodyReader = new JpegBodyReader(properties);
    this.rateLimiter = new UploadRateLimiter(properties.maxFrameRate(), System::nanoTime);
  }

  RouterFunction<ServerResponse> createRoutes() {
    String path = properties.path();
    return RouterFunctions.route()
        .GET(path + "/mien.js", _ -> getBrowserModule())
        .GET(path + "/config", this::getConfig)
        // Unlike POST, PUT from another origin always needs a CORS preflight.
        .PUT(path + "/session", request -> limitRate(request, () -> openSession(request)))
        .DELETE(path + "/session", this::closeSession)
        .POST(path + "/frames", request -> limitRate(request, () -> readFrame(request)))
        .filter((request, handler) -> {
          try {
            return handler.handle(request);
          } catch (UploadRejectedException e) {
            return createRejection(e.reason, e.getMessage());
          } catch (OverloadException e) {
            return createRejection(toReason(e), e.getMessage());
          }
        })
        .build();
  }

  private static ServerResponse getBrowserModule() {
    return ServerResponse.ok()
        .contentType(MediaType.valueOf("text/javascript;charset=UTF-8"))
        .cacheControl(CacheControl.noCache())
        .body(new ClassPathResource("mien.js", UploadEndpoint.class));
  }

  private ServerResponse getConfig(ServerRequest request) {
    Map<String, Object> config = new HashMap<>();
    config.put("maxPixels", properties.maxPixels());
    config.put("maxFrameRate", properties.maxFrameRate());
    Object attribute = request.servletRequest().getAttribute(CSRF_ATTRIBUTE);
    if (attribute != null) {
      CsrfToken token = (CsrfToken) attribute;
      config.put("csrf", Map.of("headerName", token.getHeaderName(), "token", token.getToken()));
    }
    return createJsonResponse(config);
  }

  private ServerResponse openSession(ServerRequest request) {
    streams.openStream(request.servletRequest());
    return ServerResponse.noContent().build();
  }

  private ServerResponse closeSession(ServerRequest request) {
    streams.closeStream(request.servletRequest().getSession(false));
    return ServerResponse.noContent().build();
  }

  private ServerResponse readFrame(ServerRequest request) {
    HttpServletRequest servletRequest = request.servletRequest();
    List<EmotionScores> faces =
        streams.pushFrame(
            servletRequest.getSession(false), () -> bodyReader.readBody(servletRequest));
    counters.recordFrame();
    return createJsonResponse(faces.stream().map(EmotionScores::asJson).toList());
  }

  /** Limits by HTTP session, so that closing and reopening a stream does not reset the rate. */
  private ServerResponse limitRate(ServerRequest request, Supplier<ServerResponse> handler) {
    HttpSession session = request.servletRequest().getSession(false);
    if (session == null) {
      return handler.get();
    }
    String sessionId = session.getId();
    rateLimiter.acquire(sessionId);
    try {
      return handler.get();
    } finally {
      rateLimiter.release(sessionId);
    }
  }

  private static RejectionReason toReason(OverloadException exception) {
    return switch (exception.limit()) {
      case SESSIONS -> RejectionReason.MAX_SESSIONS;
      case FRAMES_IN_FLIGHT -> RejectionReason.MAX_FRAMES_IN_FLIGHT;
      case FRAMES_PER_SESSION -> RejectionReason.CONCURRENT_UPLOAD;
      case SUBSCRIBER_BUFFER -> throw exception;
    };
  }

  private ServerResponse createRejection(RejectionReason reason, @Nullable String message) {
    counters.recordRejection(reason);
    ProblemDetail problem = ProblemDetail.forStatusAndDetail(reason.status, message);
    problem.setProperty("reason", reason.getCode());
    ServerResponse.BodyBuilder response =
        ServerResponse.status(reason.status).contentType(MediaType.APPLICATION_PROBLEM_JSON);
    if (reason.retryAfterSeconds > 0) {
      response.header(HttpHeaders.RETRY_AFTER, Integer.toString(reason.retryAfterSeconds));
    }
    return response.body(problem);
  }

  private static ServerResponse createJsonResponse(Object body) {
    return ServerResponse.ok()
        .contentType(MediaType.APPLICATION_JSON)
        .cacheControl(CacheControl.noStore())
        .body(body);
  }
}
