package desugar.runtime.util.concurrent;

import desugar.backport.Replaces;
import java.util.concurrent.Future;

@Replaces(value = Future.State.class, downTo = 5)
public enum FutureState { RUNNING, SUCCESS, FAILED, CANCELLED }
