package desugar.backport;

import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ConnectionBuilder;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.ShardingKey;
import java.sql.ShardingKeyBuilder;
import java.sql.Statement;
import java.sql.Wrapper;
import java.util.Collections;
import java.util.stream.Stream;
import javax.sql.CommonDataSource;
import javax.sql.ConnectionPoolDataSource;
import javax.sql.DataSource;
import javax.sql.PooledConnectionBuilder;
import javax.sql.XAConnectionBuilder;
import javax.sql.XADataSource;

@Backports
final class JdbcProxies {
    /**
     * Returns the driver's object behind a proxy, or null. A proxy has only the methods of the running JVM's interface,
     * so its handler cannot pass a newer one on. The driver must still get it: its rules for quoting may be stricter than the default's.
     */
    static <T> T behind(Object self, Class<T> type) {
        if (!(self instanceof Proxy && self instanceof Wrapper)) {
            return null;
        }
        try {
            T wrapped = ((Wrapper) self).unwrap(type);
            return type.isInstance(wrapped) && !(wrapped instanceof Proxy) ? wrapped : null;
        } catch (SQLException | RuntimeException wrapsNothing) {
            return null;
        }
    }

    /** The same, where the default would only say that the driver lacks the feature. */
    static <T> T driverFor(String method, Object self, Class<T> type) throws SQLException {
        T wrapped = behind(self, type);
        if (wrapped == null) {
            throw unsupported(method);
        }
        return wrapped;
    }

    static SQLException unsupported(String method) {
        return new SQLFeatureNotSupportedException(method.concat(" not implemented"));
    }
}

@Backports(Connection.class)
final class ConnectionMethods {
    public static void beginRequest(Connection self) throws SQLException {
        Connection wrapped = JdbcProxies.behind(self, Connection.class);
        if (wrapped != null) {
            wrapped.beginRequest();
        }
    }

    public static void endRequest(Connection self) throws SQLException {
        Connection wrapped = JdbcProxies.behind(self, Connection.class);
        if (wrapped != null) {
            wrapped.endRequest();
        }
    }

    public static void setShardingKey(Connection self, ShardingKey key) throws SQLException {
        JdbcProxies.driverFor("setShardingKey", self, Connection.class).setShardingKey(key);
    }

    public static void setShardingKey(Connection self, ShardingKey key, ShardingKey superKey) throws SQLException {
        JdbcProxies.driverFor("setShardingKey", self, Connection.class).setShardingKey(key, superKey);
    }

    public static boolean setShardingKeyIfValid(Connection self, ShardingKey key, int timeout) throws SQLException {
        return JdbcProxies.driverFor("setShardingKeyIfValid", self, Connection.class).setShardingKeyIfValid(key, timeout);
    }

    public static boolean setShardingKeyIfValid(Connection self, ShardingKey key, ShardingKey superKey, int timeout) throws SQLException {
        return JdbcProxies.driverFor("setShardingKeyIfValid", self, Connection.class).setShardingKeyIfValid(key, superKey, timeout);
    }
}

@Backports(Statement.class)
final class StatementMethods {
    public static String enquoteLiteral(Statement self, String value) throws SQLException {
        Statement wrapped = JdbcProxies.behind(self, Statement.class);
        return wrapped != null ? wrapped.enquoteLiteral(value) : "'" + value.replace("'", "''") + "'";
    }

    public static String enquoteNCharLiteral(Statement self, String value) throws SQLException {
        Statement wrapped = JdbcProxies.behind(self, Statement.class);
        return wrapped != null ? wrapped.enquoteNCharLiteral(value) : "N'" + value.replace("'", "''") + "'";
    }

    public static boolean isSimpleIdentifier(Statement self, String name) throws SQLException {
        Statement wrapped = JdbcProxies.behind(self, Statement.class);
        return wrapped != null ? wrapped.isSimpleIdentifier(name) : isSimple(name);
    }

    public static String enquoteIdentifier(Statement self, String name, boolean alwaysQuote) throws SQLException {
        Statement wrapped = JdbcProxies.behind(self, Statement.class);
        if (wrapped != null) {
            return wrapped.enquoteIdentifier(name, alwaysQuote);
        } else if (isSimple(name) && !alwaysQuote) {
            return name;
        }
        String bare = name.matches("\".+\"") ? name.substring(1, name.length() - 1) : name;
        if (name.isEmpty() || name.length() > 128 || bare.indexOf('"') >= 0 || bare.indexOf(0) >= 0) {
            throw new SQLException("Invalid name");
        }
        return '"' + bare + '"';
    }

    private static boolean isSimple(String name) {
        return name.length() <= 128 && name.matches("[A-Za-z][A-Za-z0-9_]*");
    }
}

@Backports({CommonDataSource.class, DataSource.class, ConnectionPoolDataSource.class, XADataSource.class})
final class DataSourceMethods {
    public static ConnectionBuilder createConnectionBuilder(DataSource self) throws SQLException {
        return JdbcProxies.driverFor("createConnectionBuilder", self, DataSource.class).createConnectionBuilder();
    }

    public static PooledConnectionBuilder createPooledConnectionBuilder(ConnectionPoolDataSource self) throws SQLException {
        return JdbcProxies.driverFor("createPooledConnectionBuilder", self, ConnectionPoolDataSource.class).createPooledConnectionBuilder();
    }

    public static XAConnectionBuilder createXAConnectionBuilder(XADataSource self) throws SQLException {
        return JdbcProxies.driverFor("createXAConnectionBuilder", self, XADataSource.class).createXAConnectionBuilder();
    }

    public static ShardingKeyBuilder createShardingKeyBuilder(CommonDataSource self) throws SQLException {
        return JdbcProxies.driverFor("createShardingKeyBuilder", self, CommonDataSource.class).createShardingKeyBuilder();
    }
}

@Backports({DatabaseMetaData.class, DriverManager.class})
final class DriverMethods {
    public static boolean supportsSharding(DatabaseMetaData self) throws SQLException {
        DatabaseMetaData wrapped = JdbcProxies.behind(self, DatabaseMetaData.class);
        return wrapped != null && wrapped.supportsSharding();
    }

    /** A backport lies in its caller's package, so it sees the drivers that the caller sees. */
    public static Stream<Driver> drivers() {
        return Collections.list(DriverManager.getDrivers()).stream();
    }
}
