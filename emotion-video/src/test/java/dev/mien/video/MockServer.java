package dev.mien.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ServerSocketFactory;

/** A loopback server that runs a script for each connection, and then closes it. */
final class MockServer implements AutoCloseable {
  interface Script {
    void run(Client client) throws IOException, InterruptedException;
  }

  static final class Client {
    private final Socket socket;
    private final BufferedReader in;

    private Client(Socket socket) throws IOException {
      this.socket = socket;
      in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    }

    /** Returns the header lines of the next HTTP or RTSP request, or none at the end of input. */
    List<String> readRequest() throws IOException {
      List<String> lines = new ArrayList<>();
      for (String line = in.readLine(); line != null && !line.isEmpty(); line = in.readLine()) {
        lines.add(line);
      }
      return lines;
    }

    void send(String text) throws IOException {
      send(text.replace("\n", "\r\n").getBytes(ISO_8859_1));
    }

    void send(byte[] bytes) throws IOException {
      socket.getOutputStream().write(bytes);
    }

    /** Sends nothing until the client disconnects. */
    void stall() throws IOException {
      in.skip(Long.MAX_VALUE);
    }
  }

  private final int port;
  private final List<ServerSocket> listeners = new ArrayList<>();
  private final List<Socket> connections = new CopyOnWriteArrayList<>();

  MockServer(Script script) throws IOException {
    this(ServerSocketFactory.getDefault(), script);
  }

  MockServer(ServerSocketFactory socketFactory, Script script) throws IOException {
    int boundPort = 0;
    for (InetAddress loopback : InetAddress.getAllByName("localhost")) {
      try {
        ServerSocket listener = socketFactory.createServerSocket(boundPort, 50, loopback);
        boundPort = listener.getLocalPort();
        listeners.add(listener);
        BackgroundThreads.createThread(() -> acceptConnections(listener, script)).start();
      } catch (SocketException e) {
        // On many machines, localhost resolves to an IPv6 address that cannot be bound.
        if (loopback instanceof Inet4Address) {
          throw e;
        }
      }
    }
    port = boundPort;
  }

  URI getUri(String scheme) {
    return URI.create(getOrigin(scheme) + "/camera");
  }

  URI getLocalhostUri(String scheme) {
    return URI.create(scheme + "://localhost:" + port + "/camera");
  }

  /** Returns the scheme, host and port of {@link #getUri}. */
  String getOrigin(String scheme) {
    return scheme + "://127.0.0.1:" + port;
  }

  int getConnectionCount() {
    return connections.size();
  }

  @Override
  public void close() throws IOException {
    for (ServerSocket listener : listeners) {
      listener.close();
    }
    for (Socket socket : connections) {
      socket.close();
    }
  }

  private void acceptConnections(ServerSocket listener, Script script) {
    try {
      while (true) {
        Socket socket = listener.accept();
        connections.add(socket);
        BackgroundThreads.createThread(() -> serveConnection(socket, script)).start();
      }
    } catch (IOException e) {
      // The test has closed the server.
    }
  }

  private static void serveConnection(Socket socket, Script script) {
    try (socket) {
      script.run(new Client(socket));
    } catch (IOException | InterruptedException e) {
      // The client has disconnected.
    }
  }
}
