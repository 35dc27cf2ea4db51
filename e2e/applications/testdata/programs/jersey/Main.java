package app;

import jakarta.ws.rs.*;
import java.net.URI;
import org.glassfish.jersey.jdkhttp.JdkHttpServerFactory;
import org.glassfish.jersey.server.ResourceConfig;

public class Main {
    @Path("hello")
    public static class Hello {
        @GET @Path("{name}") public String greet(@PathParam("name") String name) { return "hello " + name; }
    }

    static String get(int port, String path) throws Exception {
        var request = java.net.http.HttpRequest.newBuilder(java.net.URI.create("http://127.0.0.1:" + port + path)).build();
        var response = java.net.http.HttpClient.newHttpClient().send(request, java.net.http.HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    public static void main(String[] args) throws Exception {
        var server = JdkHttpServerFactory.createHttpServer(URI.create("http://127.0.0.1:0/"), new ResourceConfig(Hello.class));
        System.out.println(get(server.getAddress().getPort(), "/hello/you"));
        System.exit(0);
    }
}
