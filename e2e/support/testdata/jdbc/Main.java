package jdbc;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.*;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.logging.Logger;
import javax.sql.*;

public class Main {
    record Key(List<Object> parts) implements ShardingKey {}

    static class Source implements DataSource, XADataSource, ConnectionPoolDataSource {
        public Connection getConnection() { return null; }
        public Connection getConnection(String user, String password) { return null; }
        public XAConnection getXAConnection() { return null; }
        public XAConnection getXAConnection(String user, String password) { return null; }
        public PooledConnection getPooledConnection() { return null; }
        public PooledConnection getPooledConnection(String user, String password) { return null; }
        public java.io.PrintWriter getLogWriter() { return null; }
        public void setLogWriter(java.io.PrintWriter out) {}
        public void setLoginTimeout(int seconds) {}
        public int getLoginTimeout() { return 0; }
        public Logger getParentLogger() { return null; }
        public <T> T unwrap(Class<T> type) { return type.cast(this); }
        public boolean isWrapperFor(Class<?> type) { return type.isInstance(this); }
    }

    static class ShardedSource extends Source {
        @Override
        public ShardingKeyBuilder createShardingKeyBuilder() {
            return new ShardingKeyBuilder() {
                final List<Object> parts = new ArrayList<>();
                public ShardingKeyBuilder subkey(Object part, SQLType type) { parts.add(part + ":" + type); return this; }
                public ShardingKey build() { return new Key(parts); }
            };
        }
    }

    public static void main(String[] args) throws Exception {
        Source plain = new Source();
        show(plain::createConnectionBuilder);
        show(plain::createXAConnectionBuilder);
        show(plain::createPooledConnectionBuilder);
        show(plain::createShardingKeyBuilder);
        DataSource sharded = new ShardedSource();
        DataSource pooled = proxy(DataSource.class, (self, method, arguments) -> {
            try {
                return method.invoke(sharded, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
        show(() -> sharded.createShardingKeyBuilder().subkey(1, JDBCType.INTEGER).build());
        show(pooled::createConnectionBuilder);

        Connection connection = withDefaults(Connection.class);
        connection.beginRequest();
        connection.endRequest();
        Key key = new Key(List.of());
        show(() -> { connection.setShardingKey(key); return "set"; });
        show(() -> { connection.setShardingKey(key, key); return "set"; });
        show(() -> connection.setShardingKeyIfValid(key, 1));
        show(() -> connection.setShardingKeyIfValid(key, key, 1));
        show(withDefaults(DatabaseMetaData.class)::supportsSharding);

        Statement statement = withDefaults(Statement.class);
        for (String text : new String[] {"", "a", "a_1", "_a", "1a", "a b", "it's", "\"", "\"\"", "\"a\"", "\"a\nb\"", "\"a\"b\"", "a\0", "\u00e9", "a".repeat(128), "a".repeat(129), null}) {
            show(() -> statement.enquoteLiteral(text));
            show(() -> statement.enquoteNCharLiteral(text));
            show(() -> statement.isSimpleIdentifier(text));
            show(() -> statement.enquoteIdentifier(text, false));
            show(() -> statement.enquoteIdentifier(text, true));
        }

        DriverManager.registerDriver(proxy(Driver.class, (self, method, arguments) -> method.getName().equals("getMajorVersion") ? 7 : "driver"));
        show(() -> DriverManager.drivers().map(Driver::getMajorVersion).toList());
    }

    static <T> T withDefaults(Class<T> type) {
        return proxy(type, (self, method, arguments) -> {
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(self, method, arguments);
            }
            throw new SQLException(method.getName());
        });
    }

    static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(String.valueOf(call.call()).replace('\u00e9', 'e'));
        } catch (Exception e) {
            System.out.println(e instanceof SQLException ? e : e.getClass());
        }
    }
}
