package app;

import io.javalin.Javalin;

public class Main {
    public record Item(String name, int price) { }

    static String get(int port, String path) throws Exception {
        var request = java.net.http.HttpRequest.newBuilder(java.net.URI.create("http://127.0.0.1:" + port + path)).build();
        var response = java.net.http.HttpClient.newHttpClient().send(request, java.net.http.HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    public static void main(String[] args) throws Exception {
        Javalin server = Javalin.create(config -> config.routes.get("/item/{name}", x -> x.json(new Item(x.pathParam("name"), 3)))).start("127.0.0.1", 0);
        try {
            System.out.println(get(server.port(), "/item/tea"));
        } finally {
            server.stop();
        }
    }
}
