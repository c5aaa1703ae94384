package dev.mien.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mien.video.MockServer.Client;
import dev.mien.video.MockServer.Script;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Scripts that simulate network cameras. Each sends its frames, then runs {@code afterFrames}. */
final class MockCameras {
  static final Script DISCONNECT = client -> {};

  private MockCameras() {}

  /** Sends JPEG images 10 ms apart over HTTP, without timestamps. */
  static Script streamMjpeg(int frameCount, Script afterFrames) {
    return client -> {
      client.readRequest();
      client.send("HTTP/1.0 200 OK\nContent-Type: multipart/x-mixed-replace; boundary=next\n\n");
      for (int i = 0; i < frameCount; i++) {
        sendJpegPart(client);
        Thread.sleep(10);
      }
      afterFrames.run(client);
    };
  }

  /** Sends the 50 frames of plain.h264 over RTSP, all at once. */
  static Script streamRtsp(Script afterFrames) {
    return client -> {
      String sdp = "v=0\ns=Camera\nm=video 0 RTP/AVP 96\na=rtpmap:96 H264/90000\na=control:1\n";
      int length = sdp.replace("\n", "\r\n").length();
      sendRtspResponse(client, "200 OK", "\n");
      sendRtspResponse(client, "200 OK", "Content-Length: " + length + "\n\n" + sdp);
      sendRtspResponse(
          client, "200 OK", "Session: 1\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\n\n");
      sendRtspResponse(client, "200 OK", "Session: 1\n\n");
      sendRtpPackets(client);
      afterFrames.run(client);
    };
  }

  static void sendRtspResponse(Client client, String status, String headersAndBody)
      throws IOException {
    List<String> request = client.readRequest();
    String sequenceHeader =
        request.stream().filter(line -> line.startsWith("CSeq")).findAny().orElse("");
    client.send("RTSP/1.0 " + status + "\n" + sequenceHeader + "\n" + headersAndBody);
  }

  static void sendJpegPart(Client client) throws IOException {
    byte[] jpeg = readJpeg();
    client.send("--next\nContent-Type: image/jpeg\nContent-Length: " + jpeg.length + "\n\n");
    client.send(jpeg);
    client.send("\n");
  }

  private static byte[] readJpeg() throws IOException {
    String avi = new String(Fixtures.readBytes("mjpeg.avi"), ISO_8859_1);
    int start = avi.indexOf("\377\330\377");
    return avi.substring(start, avi.indexOf("\377\331", start) + 2).getBytes(ISO_8859_1);
  }

  /** Sends each H.264 NAL unit in its own RTP packet, interleaved on the RTSP connection. */
  private static void sendRtpPackets(Client client) throws IOException {
    String[] nalUnits =
        new String(Fixtures.readBytes("plain.h264"), ISO_8859_1).split("\0?\0\0\1", -1);
    short sequence = 0;
    int frameIndex = 0;
    for (String text : Arrays.asList(nalUnits).subList(1, nalUnits.length)) {
      byte[] nalUnit = text.getBytes(ISO_8859_1);
      boolean isSlice = (nalUnit[0] & 0x1f) <= 5;
      ByteBuffer packet = ByteBuffer.allocate(16 + nalUnit.length);
      packet.put((byte) '$').put((byte) 0).putShort((short) (12 + nalUnit.length));
      packet.put((byte) 0x80).put((byte) (isSlice ? 0x80 | 96 : 96)).putShort(sequence++);
      client.send(packet.putInt(3600 * (frameIndex + 1)).putInt(1).put(nalUnit).array());
      frameIndex += isSlice ? 1 : 0;
    }
  }
}
