package desugar.runtime.javax.sql;

import desugar.backport.Replaces;
import desugar.runtime.sql.ShardingKey;
import java.sql.SQLException;
import javax.sql.XAConnection;

@Replaces(value = javax.sql.XAConnectionBuilder.class, downTo = 5)
public interface XAConnectionBuilder {
    XAConnectionBuilder user(String username);

    XAConnectionBuilder password(String password);

    XAConnectionBuilder shardingKey(ShardingKey shardingKey);

    XAConnectionBuilder superShardingKey(ShardingKey superShardingKey);

    XAConnection build() throws SQLException;
}
