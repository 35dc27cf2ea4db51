package app;

import static org.mockito.Mockito.*;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;

public class Main {
    public interface Prices {
        Integer of(String item);
    }

    public static void main(String[] args) {
        Prices prices = mock(Prices.class);
        when(prices.of("tea")).thenReturn(3);
        LoadingCache<String, Integer> cache = Caffeine.newBuilder().maximumSize(10).executor(Runnable::run).recordStats().build(prices::of);
        System.out.println(cache.get("tea") + cache.get("tea") + " " + cache.stats().hitCount());
        verify(prices, times(1)).of("tea");
    }
}
