package app;

import io.helidon.webserver.WebServer;

public class Main {
    static String get(int port, String path) throws Exception {
        var request = java.net.http.HttpRequest.newBuilder(java.net.URI.create("http://127.0.0.1:" + port + path)).build();
        var response = java.net.http.HttpClient.newHttpClient().send(request, java.net.http.HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    public static void main(String[] args) throws Exception {
        WebServer server = WebServer.builder().host("127.0.0.1").port(0)
            .routing(routes -> routes.get("/hello/{name}", (in, out) -> out.send("hello " + in.path().pathParameters().get("name")))).build().start();
        try {
            System.out.println(get(server.port(), "/hello/you"));
        } finally {
            server.stop();
        }
    }
}
