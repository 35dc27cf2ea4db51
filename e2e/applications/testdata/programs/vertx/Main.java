package app;

import io.vertx.core.*;
import io.vertx.core.http.*;
import io.vertx.ext.web.Router;

public class Main {
    public record Item(String name, int price) { }

    public static void main(String[] args) {
        Vertx vertx = Vertx.vertx();
        try {
            Router router = Router.router(vertx);
            router.get("/item/:name").respond(context -> Future.succeededFuture(new Item(context.pathParam("name"), 3)));
            int port = vertx.createHttpServer().requestHandler(router).listen(0, "127.0.0.1").await().actualPort();
            HttpClient client = vertx.createHttpClient();
            System.out.println(client.request(HttpMethod.GET, port, "127.0.0.1", "/item/tea").compose(r -> r.send().compose(HttpClientResponse::body)).await());
        } finally {
            vertx.close().await();
        }
    }
}
