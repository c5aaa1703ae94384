package dev.mien.video;

import static java.util.Objects.requireNonNullElse;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_NOTIMESTAMPS;
import static org.bytedeco.ffmpeg.global.avformat.avio_size;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_INVALIDDATA;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import dev.mien.video.internal.Ffmpeg;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** An RTSP or HTTP source. Its responses cannot make FFmpeg connect to another address. */
final class NetworkInput extends InterruptibleInput {
  private static final Map<String, String> PROTOCOLS_BY_SCHEME =
      Map.of("http", "http,tcp", "https", "https,tls,tcp", "rtsp", "tcp", "rtsps", "tls,tcp");
  private static final String FORMATS = CONTAINER_FORMATS + ",live_flv,mjpeg,mpjpeg,rtsp";

  /** {@link URI#getHost} rejects names with an underscore, which containers often have. */
  private static final Pattern AUTHORITY =
      Pattern.compile("(.*@)?(?<hostAndPort>(?<host>[\\w.-]+|\\[[\\w:.%-]+])(:\\d*)?)");

  private static final Pattern NUMERIC_HOST =
      Pattern.compile("(?i)\\[.*|(.*\\.)?(\\d+|0x\\p{XDigit}+)(:\\d*)?");

  /** FFmpeg's result for a format or protocol that is not whitelisted, among other causes. */
  private static final int EINVAL = -22;

  private static final int EIO = -5;

  private final String scheme;
  private final String host;
  private final String url;
  private final Duration timeout;
  private boolean protocolsRevoked;
  private boolean live;
  private boolean usesArrivalTime;

  NetworkInput(URI address, Duration timeout) throws IOException {
    super(validateAndRedact(address), timeout);
    this.timeout = timeout;
    scheme = address.getScheme().toLowerCase(Locale.ROOT);
    host = parseAuthority(address).group("host");
    url = scheme + address.toASCIIString().substring(scheme.length());
  }

  @Override
  void open() throws IOException {
    connectWithTimeout(timeout, "");
  }

  @Override
  void connect() throws IOException {
    Map<String, String> options = new HashMap<>();
    options.put("protocol_whitelist", PROTOCOLS_BY_SCHEME.getOrDefault(scheme, ""));
    options.put("format_whitelist", FORMATS);
    options.put("max_redirects", "0");
    options.put("http_proxy", "");
    // Interleaved TCP needs one connection, loses no packets and passes firewalls.
    options.put("rtsp_transport", "tcp");
    options.put("allowed_media_types", "video");
    options.put("analyzeduration", Integer.toString(AV_TIME_BASE / 2));
    if (scheme.endsWith("s")) {
      options.put("tls_verify", "1");
      options.put("ca_file", TrustStoreExporter.getPemFile().toString());
    }
    try (var _ = scheme.equals("rtsps") ? ProxyBypass.openIfNeeded(host) : null) {
      checkOpenResult(openFormat(url, null, options));
    }

    boolean hasSize = getFormatContext().pb() != null && avio_size(getFormatContext().pb()) > 0;
    usesArrivalTime =
        hasFormat("mpjpeg")
            || (!hasSize && (getFormatContext().iformat().flags() & AVFMT_NOTIMESTAMPS) != 0);
    if (usesArrivalTime) {
      findVideoStream().time_base().num(1).den(AV_TIME_BASE);
    } else {
      checkOpenResult(readStreamInfo());
    }
    // A fragmented MP4 that is still being written declares the duration of its first fragment.
    boolean hasDuration =
        getFormatContext().duration() > 0
            && !(hasFormat("mov") && findVideoStream().nb_frames() == 0);
    live = usesArrivalTime || !(hasSize || hasDuration);
  }

  @Override
  boolean isLive() {
    return live;
  }

  @Override
  int readPacket(AVPacket packet) {
    int result = super.readPacket(packet);
    // FFmpeg rejects a part that is not a JPEG, and then each line up to the next boundary.
    while (result == AVERROR_INVALIDDATA && hasFormat("mpjpeg")) {
      result = super.readPacket(packet);
    }
    if (usesArrivalTime) {
      long arrivalMicros = System.nanoTime() / 1000;
      packet.pts(arrivalMicros).dts(arrivalMicros);
    }
    return result;
  }

  /**
   * FFmpeg's RTSP client has no option against redirects. Its first call of this callback comes
   * while it opens the only connection that it needs, so the protocol whitelist is emptied then.
   */
  @Override
  boolean shouldStop() {
    if (isRtsp() && !protocolsRevoked) {
      protocolsRevoked = av_opt_set(getFormatContext(), "protocol_whitelist", "none", 0) >= 0;
    }
    return super.shouldStop();
  }

  private boolean isRtsp() {
    return scheme.startsWith("rtsp");
  }

  private void checkOpenResult(int result) throws IOException {
    if (result == EINVAL && isRtsp()) {
      throw createException("it redirects to another address, which is not followed");
    }
    if (result == EINVAL || result == AVERROR_INVALIDDATA) {
      throw createException(
          "the response is no video in a supported format; playlists such as HLS are rejected");
    }
    if (result == EIO) {
      throw createException(
          "cannot connect: the host is unknown, closed the connection, or redirects to another address"
              + (scheme.endsWith("s") ? ", or Java does not trust its certificate" : ""));
    }
    Ffmpeg.checkResult(result, getName(), "cannot connect");
  }

  /** Returns the scheme, host and port. Any other part of an address may hold a password. */
  private static String validateAndRedact(URI address) {
    String scheme = String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT);
    if (!PROTOCOLS_BY_SCHEME.containsKey(scheme)) {
      throw new IllegalArgumentException(
          "address must start with rtsp://, rtsps://, http:// or https://");
    }
    String hostAndPort = parseAuthority(address).group("hostAndPort");
    // FFmpeg does not match a certificate against an IP address, so any trusted one would pass.
    if (scheme.endsWith("s") && NUMERIC_HOST.matcher(hostAndPort).matches()) {
      throw new IllegalArgumentException(
          "address must have a host name to verify the TLS certificate against, but was "
              + hostAndPort);
    }
    return scheme + "://" + hostAndPort;
  }

  private static Matcher parseAuthority(URI address) {
    Matcher authority = AUTHORITY.matcher(requireNonNullElse(address.getRawAuthority(), ""));
    if (!authority.matches()) {
      // The text is not quoted: it is part of a password if that has an unescaped delimiter.
      throw new IllegalArgumentException(
          "address must have a valid host and port; percent-encode any /, ? or # in a password");
    }
    return authority;
  }
}
