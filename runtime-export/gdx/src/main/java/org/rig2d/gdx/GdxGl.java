package org.rig2d.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.rig2d.core.RigException;
import org.rig2d.runtime.internal.draw.Gl;

/** OpenGL through libGDX. It reads {@code Gdx.gl30} on every call, since a profiler swaps that. */
final class GdxGl implements Gl {
    private final IntBuffer numbers = BufferUtils.newIntBuffer(16);
    private final FloatBuffer zeros = BufferUtils.newFloatBuffer(4);

    /** libGDX goes by the kind of application, which misses ES on a desktop; so the driver is asked. */
    @Override
    public boolean isEmbedded() {
        String version = String.valueOf(Gdx.gl30.glGetString(GL30.GL_VERSION));
        return version.startsWith("OpenGL ES") || version.startsWith("WebGL");
    }

    @Override
    public int getInteger(int name) {
        Gdx.gl30.glGetIntegerv(name, numbers.clear());
        return numbers.get(0);
    }

    @Override
    public void getIntegers(int name, int[] out) {
        Gdx.gl30.glGetIntegerv(name, numbers.clear());
        numbers.get(out);
    }

    @Override
    public boolean isEnabled(int capability) {
        return Gdx.gl30.glIsEnabled(capability);
    }

    @Override
    public void setEnabled(int capability, boolean on) {
        if (on) {
            Gdx.gl30.glEnable(capability);
        } else {
            Gdx.gl30.glDisable(capability);
        }
    }

    @Override
    public void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha) {
        Gdx.gl30.glBlendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
    }

    @Override
    public void blendEquationSeparate(int color, int alpha) {
        Gdx.gl30.glBlendEquationSeparate(color, alpha);
    }

    @Override
    public int program(String vertexShader, String fragmentShader) {
        int program = Gdx.gl30.glCreateProgram();
        attach(program, VERTEX_SHADER, vertexShader);
        attach(program, FRAGMENT_SHADER, fragmentShader);
        Gdx.gl30.glLinkProgram(program);
        Gdx.gl30.glGetProgramiv(program, GL30.GL_LINK_STATUS, numbers.clear());
        if (numbers.get(0) == 0) {
            String log = Gdx.gl30.glGetProgramInfoLog(program).strip();
            deleteProgram(program);
            throw new RigException("the graphics driver can't link the shaders: " + log);
        }
        return program;
    }

    @Override
    public void useProgram(int program) {
        Gdx.gl30.glUseProgram(program);
    }

    @Override
    public void deleteProgram(int program) {
        Gdx.gl30.glDeleteProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return Gdx.gl30.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        Gdx.gl30.glUniform1i(location, value);
    }

    @Override
    public void uniform4fv(int location, float[] values) {
        Gdx.gl30.glUniform4fv(location, values.length / 4, values, 0);
    }

    @Override
    public void uniformMatrix4fv(int location, float[] columns) {
        Gdx.gl30.glUniformMatrix4fv(location, 1, false, columns, 0);
    }

    @Override
    public int genVertexArray() {
        Gdx.gl30.glGenVertexArrays(1, numbers.clear().limit(1));
        return numbers.get(0);
    }

    @Override
    public void bindVertexArray(int array) {
        Gdx.gl30.glBindVertexArray(array);
    }

    @Override
    public void deleteVertexArray(int array) {
        Gdx.gl30.glDeleteVertexArrays(1, numbers.clear().put(array).flip());
    }

    @Override
    public void enableFirstAttribute() {
        Gdx.gl30.glVertexAttribPointer(0, 1, UNSIGNED_BYTE, false, 0, 0);
        Gdx.gl30.glVertexAttribDivisor(0, 1);
        Gdx.gl30.glEnableVertexAttribArray(0);
    }

    @Override
    public int genBuffer() {
        return Gdx.gl30.glGenBuffer();
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        Gdx.gl30.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, int size, int usage) {
        Gdx.gl30.glBufferData(target, size, null, usage);
    }

    @Override
    public void bufferSubData(int target, int offset, ByteBuffer data) {
        Gdx.gl30.glBufferSubData(target, offset, data.remaining(), data);
    }

    @Override
    public void deleteBuffer(int buffer) {
        Gdx.gl30.glDeleteBuffer(buffer);
    }

    @Override
    public int genTexture() {
        return Gdx.gl30.glGenTexture();
    }

    @Override
    public void activeTexture(int unit) {
        Gdx.gl30.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int texture) {
        Gdx.gl30.glBindTexture(TEXTURE_2D, texture);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        Gdx.gl30.glBindSampler(unit, sampler);
    }

    @Override
    public void texParameteri(int name, int value) {
        Gdx.gl30.glTexParameteri(TEXTURE_2D, name, value);
    }

    @Override
    public void pixelStorei(int name, int value) {
        Gdx.gl30.glPixelStorei(name, value);
    }

    @Override
    public void texImage2D(int level, int internalFormat, int width, int height, int format, int type) {
        Gdx.gl30.glTexImage2D(TEXTURE_2D, level, internalFormat, width, height, 0, format, type, null);
    }

    @Override
    public void texSubImage2D(int level, int firstRow, int width, int rows, int format, int type, ByteBuffer data) {
        Gdx.gl30.glTexSubImage2D(TEXTURE_2D, level, 0, firstRow, width, rows, format, type, data);
    }

    @Override
    public void deleteTexture(int texture) {
        Gdx.gl30.glDeleteTexture(texture);
    }

    @Override
    public int genFramebuffer() {
        return Gdx.gl30.glGenFramebuffer();
    }

    @Override
    public void bindFramebuffer(int framebuffer) {
        Gdx.gl30.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int texture) {
        Gdx.gl30.glFramebufferTexture2D(GL30.GL_DRAW_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
    }

    @Override
    public void clearColorBuffer() {
        Gdx.gl30.glClearBufferfv(GL30.GL_COLOR, 0, zeros);
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        Gdx.gl30.glDeleteFramebuffer(framebuffer);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        Gdx.gl30.glViewport(x, y, width, height);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        Gdx.gl30.glColorMask(red, green, blue, alpha);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offset) {
        Gdx.gl30.glDrawElements(mode, count, type, offset);
    }

    private void attach(int program, int kind, String source) {
        int shader = Gdx.gl30.glCreateShader(kind);
        Gdx.gl30.glShaderSource(shader, source);
        Gdx.gl30.glCompileShader(shader);
        Gdx.gl30.glGetShaderiv(shader, GL30.GL_COMPILE_STATUS, numbers.clear());
        if (numbers.get(0) == 0) {
            String log = Gdx.gl30.glGetShaderInfoLog(shader).strip();
            Gdx.gl30.glDeleteShader(shader);
            Gdx.gl30.glDeleteProgram(program);
            throw new RigException("the graphics driver can't compile a shader: " + log);
        }
        Gdx.gl30.glAttachShader(program, shader);
        Gdx.gl30.glDeleteShader(shader);
    }
}
