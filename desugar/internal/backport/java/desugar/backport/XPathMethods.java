package desugar.backport;

import javax.xml.namespace.QName;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

@Backports({XPath.class, XPathExpression.class})
final class XPathMethods {
    public static <T> T evaluateExpression(XPath self, String expression, Object item, Class<T> type) throws XPathExpressionException {
        return as(type, self.evaluate(expression, item, nameOf(type)));
    }

    public static <T> T evaluateExpression(XPath self, String expression, InputSource source, Class<T> type) throws XPathExpressionException {
        return as(type, self.evaluate(expression, source, nameOf(type)));
    }

    public static <T> T evaluateExpression(XPathExpression self, Object item, Class<T> type) throws XPathExpressionException {
        return as(type, self.evaluate(item, nameOf(type)));
    }

    public static <T> T evaluateExpression(XPathExpression self, InputSource source, Class<T> type) throws XPathExpressionException {
        return as(type, self.evaluate(source, nameOf(type)));
    }

    private static QName nameOf(Class<?> type) {
        if (type == Double.class || type == Integer.class || type == Long.class || type == Number.class) {
            return XPathConstants.NUMBER;
        } else if (type == String.class || type == Boolean.class) {
            return type == String.class ? XPathConstants.STRING : XPathConstants.BOOLEAN;
        } else if (Node.class.isAssignableFrom(type)) {
            return XPathConstants.NODE;
        }
        throw new IllegalArgumentException("Unsupported return type: " + type);
    }

    private static <T> T as(Class<T> type, Object result) {
        if (type == Integer.class) {
            return type.cast(((Number) result).intValue());
        }
        return type == Long.class ? type.cast(((Number) result).longValue()) : type.cast(result);
    }
}
