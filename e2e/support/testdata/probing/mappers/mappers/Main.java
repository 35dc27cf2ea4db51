package mappers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.squareup.moshi.Moshi;
import kotlin.jvm.JvmClassMappingKt;
import kotlin.reflect.full.KClasses;

public class Main {
    public sealed interface Item {}

    public record Order(@JsonProperty("key") String id, int cents, String note) implements Item {
        public Order {
            System.out.println("checked");
            note = note == null ? "none" : note;
        }

        public boolean isFree() {
            return cents == 0;
        }
    }

    public record Id(@JsonValue String value) implements Item {}

    public static void main(String[] args) throws Exception {
        Order order = new Order("a", 5, null);
        ObjectMapper jackson = new ObjectMapper();
        System.out.println(jackson.writeValueAsString(order) + jackson.readValue("{\"key\":\"b\"}", Order.class) + jackson.readValue("\"c\"", Id.class));
        System.out.println(new Gson().toJson(order) + new Gson().fromJson("{\"id\":\"b\"}", Order.class));
        var moshi = new Moshi.Builder().build().adapter(Order.class);
        System.out.println(moshi.toJson(order) + moshi.fromJson("{\"cents\":1}"));

        Kryo kryo = new Kryo();
        kryo.register(Order.class);
        Output bytes = new Output(100);
        kryo.writeObject(bytes, order);
        System.out.println(kryo.readObject(new Input(bytes.toBytes()), Order.class));

        System.out.println(JvmClassMappingKt.getKotlinClass(Item.class).getSealedSubclasses());
        System.out.println(KClasses.getPrimaryConstructor(JvmClassMappingKt.getKotlinClass(Id.class)));
    }
}
