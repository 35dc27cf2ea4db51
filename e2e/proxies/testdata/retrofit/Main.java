import java.io.IOException;
import java.net.*;
import okhttp3.OkHttpClient;
import retrofit2.*;
import retrofit2.converter.scalars.ScalarsConverterFactory;
import retrofit2.http.*;

public class Main {
    public interface Service {
        @GET("users/{name}")
        Call<String> user(@Path("name") String name, @Query("page") int page);

        default String firstPage(String name) throws IOException { return "got " + user(name, 1).execute().body(); }
    }

    public static void main(String[] args) throws Exception {
        OkHttpClient client = new OkHttpClient.Builder().proxy(Proxy.NO_PROXY).build();
        Service service = new Retrofit.Builder().baseUrl(args[0]).client(client)
            .addConverterFactory(ScalarsConverterFactory.create()).build().create(Service.class);
        System.out.println(service.firstPage("ada"));
        // Any proxy that the JDK has made can be found again by the name in its log.
        for (String line : java.nio.file.Files.readAllLines(java.nio.file.Paths.get(args[1]))) {
            String name = line.split(" ")[0];
            if (!name.matches(".*\\.\\$Proxy\\d+|\\$Proxy\\d+")) continue;
            for (Class<?> type : Class.forName(name).getInterfaces()) {
                System.out.println((type.isAnnotation() ? "annotation " : "run-time proxy of ") + type.getName());
            }
        }
        System.exit(0);
    }
}
