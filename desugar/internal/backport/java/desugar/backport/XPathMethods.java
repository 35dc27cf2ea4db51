package desugar.backport;

import desugar.backport.Backports.Caller;
import java.lang.invoke.MethodHandles.Lookup;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathEvaluationResult;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import org.xml.sax.InputSource;

/** The lookups are not used. They keep a newer JVM's own method from being given a support class. */
@Backports({XPath.class, XPathExpression.class})
final class XPathMethods {
    public static <T> T evaluateExpression(XPath self, String expression, Object item, Class<T> type, @Caller Lookup caller) throws XPathExpressionException {
        return XPathResults.evaluate(self.compile(expression), item, type);
    }

    public static <T> T evaluateExpression(XPath self, String expression, InputSource source, Class<T> type, @Caller Lookup caller) throws XPathExpressionException {
        return XPathResults.evaluate(self.compile(expression), source, type);
    }

    public static <T> T evaluateExpression(XPathExpression self, Object item, Class<T> type, @Caller Lookup caller) throws XPathExpressionException {
        return XPathResults.evaluate(self, item, type);
    }

    public static <T> T evaluateExpression(XPathExpression self, InputSource source, Class<T> type, @Caller Lookup caller) throws XPathExpressionException {
        return XPathResults.evaluate(self, source, type);
    }

    public static XPathEvaluationResult<?> evaluateExpression(XPath self, String expression, Object item) throws XPathExpressionException {
        return evaluateExpression(self, expression, item, XPathEvaluationResult.class, null);
    }

    public static XPathEvaluationResult<?> evaluateExpression(XPath self, String expression, InputSource source) throws XPathExpressionException {
        return evaluateExpression(self, expression, source, XPathEvaluationResult.class, null);
    }

    public static XPathEvaluationResult<?> evaluateExpression(XPathExpression self, Object item) throws XPathExpressionException {
        return evaluateExpression(self, item, XPathEvaluationResult.class, null);
    }

    public static XPathEvaluationResult<?> evaluateExpression(XPathExpression self, InputSource source) throws XPathExpressionException {
        return evaluateExpression(self, source, XPathEvaluationResult.class, null);
    }
}
