package q;

interface Elsewhere { void run(); }
