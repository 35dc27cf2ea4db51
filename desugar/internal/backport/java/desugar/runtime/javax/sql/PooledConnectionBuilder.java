package desugar.runtime.javax.sql;

import desugar.backport.Replaces;
import desugar.runtime.sql.ShardingKey;
import java.sql.SQLException;
import javax.sql.PooledConnection;

@Replaces(value = javax.sql.PooledConnectionBuilder.class, downTo = 5)
public interface PooledConnectionBuilder {
    PooledConnectionBuilder user(String username);

    PooledConnectionBuilder password(String password);

    PooledConnectionBuilder shardingKey(ShardingKey shardingKey);

    PooledConnectionBuilder superShardingKey(ShardingKey superShardingKey);

    PooledConnection build() throws SQLException;
}
