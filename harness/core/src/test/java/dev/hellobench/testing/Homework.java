package dev.hellobench.testing;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** A first server, as a student on a Chinese Windows saves it. It never reads the request. */
public final class Homework {
  private static final String SOURCE =
      """
      package course.week2;

      import java.io.*;
      import java.net.*;

      // 第二周作业：单线程的服务器
      public class FirstServer {
        public static void main(String[] args) throws IOException {
          ServerSocket door = new ServerSocket(%d);
          while (true) {
            try (Socket guest = door.accept()) {
              byte[] page = "你好，世界".getBytes("UTF-8");
              OutputStream out = guest.getOutputStream();
              out.write(("HTTP/1.1 200 OK\\nContent-Length: " + %s + "\\n\\n").getBytes());
              out.write(page);
            } catch (IOException e) {
              // 客户端已断开
            }
          }
        }
      }
      """;

  private Homework() {}

  public static Path save(Path file, int port) throws IOException {
    return save(file, port, "page.length");
  }

  /** With that expression as its Content-Length. */
  public static Path save(Path file, int port, String length) throws IOException {
    return Files.writeString(
        file, SOURCE.formatted(port, length).replace("\n", "\r\n"), Charset.forName("GBK"));
  }
}
