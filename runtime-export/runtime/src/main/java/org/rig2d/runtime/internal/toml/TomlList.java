package org.rig2d.runtime.internal.toml;

import java.util.List;

/** A parsed list. One made of {@code [[headers]]} grows as the file goes on. */
record TomlList(List<Cell> cells, boolean ofHeaders) {}
