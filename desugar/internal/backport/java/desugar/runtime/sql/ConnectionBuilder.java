package desugar.runtime.sql;

import desugar.backport.Replaces;
import java.sql.Connection;
import java.sql.SQLException;

@Replaces(value = java.sql.ConnectionBuilder.class, downTo = 5)
public interface ConnectionBuilder {
    ConnectionBuilder user(String username);

    ConnectionBuilder password(String password);

    ConnectionBuilder shardingKey(ShardingKey shardingKey);

    ConnectionBuilder superShardingKey(ShardingKey superShardingKey);

    Connection build() throws SQLException;
}
