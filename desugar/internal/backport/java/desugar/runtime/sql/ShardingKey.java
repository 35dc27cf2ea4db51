package desugar.runtime.sql;

import desugar.backport.Replaces;

@Replaces(value = java.sql.ShardingKey.class, downTo = 5)
public interface ShardingKey {}
