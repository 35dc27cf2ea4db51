package desugar.runtime.sql;

import desugar.backport.Replaces;
import java.sql.SQLException;
import java.sql.SQLType;

@Replaces(java.sql.ShardingKeyBuilder.class)
public interface ShardingKeyBuilder {
    ShardingKeyBuilder subkey(Object subkey, SQLType subkeyType);

    ShardingKey build() throws SQLException;
}
