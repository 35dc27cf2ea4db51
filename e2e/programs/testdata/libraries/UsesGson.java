import com.google.gson.*;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.*;

public class UsesGson {
    enum Size { @SerializedName("s") SMALL, LARGE }

    static class Order {
        int count = 2;
        BigDecimal price = new BigDecimal("1.50");
        Size size = Size.SMALL;
        List<String> notes = Arrays.asList("a<b", null);
        Map<Integer, double[]> points = Collections.singletonMap(1, new double[] {0.5});
        Order next;
    }

    public static void main(String[] args) throws Exception {
        Gson gson = new GsonBuilder().setPrettyPrinting().serializeNulls().setFieldNamingPolicy(FieldNamingPolicy.UPPER_CAMEL_CASE)
                .registerTypeAdapter(UUID.class, (JsonSerializer<UUID>) (id, type, context) -> new JsonPrimitive(id.version())).create();
        String json = gson.toJson(new Order());
        System.out.println(json + " " + json.equals(gson.toJson(gson.fromJson(json, Order.class))) + " " + gson.toJson(new UUID(0x4000, 0)));

        Map<String, List<Integer>> map = gson.fromJson("{a: [3, 1], b: []}", new TypeToken<Map<String, List<Integer>>>() { }.getType());
        map.forEach((key, numbers) -> System.out.println(key + numbers));

        JsonArray array = JsonParser.parseString("[3, 1.5, \"x\", {k: null}, 2]").getAsJsonArray();
        System.out.println(array.deepCopy().equals(array) + " " + array.get(0).hashCode() + " " + array.get(1).hashCode());
        List<JsonElement> view = array.asList();
        view.removeIf(element -> !element.isJsonPrimitive());
        view.sort(Comparator.comparing(JsonElement::getAsString));
        System.out.println(array + " " + view.stream().count());

        JsonReader reader = new JsonReader(new StringReader("[1,]"));
        reader.beginArray();
        try {
            System.out.println(reader.nextInt());
            reader.nextNull();
        } catch (com.google.gson.stream.MalformedJsonException e) {
            System.out.println(reader.getPath());
        }
    }
}
