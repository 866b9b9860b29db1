package org.rig2d.gl.internal;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.JNI;
import org.rig2d.core.RigException;
import org.rig2d.runtime.internal.draw.Gl;

/** OpenGL through LWJGL, on the context that is current. */
public class LwjglGl implements Gl {
    private final IntBuffer answer = BufferUtils.createIntBuffer(4);
    private final FloatBuffer zeros = BufferUtils.createFloatBuffer(4);

    /** LWJGL loads a function by its desktop version, which for this one is past ES 3.0's number. */
    private final long bindSampler =
            Objects.requireNonNull(GL.getFunctionProvider()).getFunctionAddress("glBindSampler");

    /** Whether the current context is one that the renderer can draw on. */
    public static boolean isEnough() {
        return GL.getCapabilities().OpenGL33 || (GL.getCapabilities().OpenGL30 && contextIsEmbedded());
    }

    private static boolean contextIsEmbedded() {
        return String.valueOf(GL33C.glGetString(GL33C.GL_VERSION)).startsWith("OpenGL ES");
    }

    @Override
    public boolean isEmbedded() {
        return contextIsEmbedded();
    }

    @Override
    public int getInteger(int name) {
        GL33C.glGetIntegerv(name, answer);
        return answer.get(0);
    }

    @Override
    public void getIntegers(int name, int[] out) {
        GL33C.glGetIntegerv(name, answer);
        answer.get(0, out);
    }

    @Override
    public boolean isEnabled(int capability) {
        return GL33C.glIsEnabled(capability);
    }

    @Override
    public void setEnabled(int capability, boolean on) {
        if (on) {
            GL33C.glEnable(capability);
        } else {
            GL33C.glDisable(capability);
        }
    }

    @Override
    public void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha) {
        GL33C.glBlendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
    }

    @Override
    public void blendEquationSeparate(int color, int alpha) {
        GL33C.glBlendEquationSeparate(color, alpha);
    }

    @Override
    public int program(String vertexShader, String fragmentShader) {
        int program = GL33C.glCreateProgram();
        attach(program, VERTEX_SHADER, vertexShader);
        attach(program, FRAGMENT_SHADER, fragmentShader);
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == 0) {
            String log = GL33C.glGetProgramInfoLog(program).strip();
            deleteProgram(program);
            throw new RigException("the graphics driver can't link the shaders: " + log);
        }
        return program;
    }

    @Override
    public void useProgram(int program) {
        GL33C.glUseProgram(program);
    }

    @Override
    public void deleteProgram(int program) {
        GL33C.glDeleteProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GL33C.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        GL33C.glUniform1i(location, value);
    }

    @Override
    public void uniform4fv(int location, float[] values) {
        GL33C.glUniform4fv(location, values);
    }

    @Override
    public void uniformMatrix4fv(int location, float[] columns) {
        GL33C.glUniformMatrix4fv(location, false, columns);
    }

    @Override
    public int genVertexArray() {
        return GL33C.glGenVertexArrays();
    }

    @Override
    public void bindVertexArray(int array) {
        GL33C.glBindVertexArray(array);
    }

    @Override
    public void deleteVertexArray(int array) {
        GL33C.glDeleteVertexArrays(array);
    }

    @Override
    public void enableFirstAttribute() {
        GL33C.glVertexAttribPointer(0, 1, UNSIGNED_BYTE, false, 0, 0);
        GL33C.glVertexAttribDivisor(0, 1);
        GL33C.glEnableVertexAttribArray(0);
    }

    @Override
    public int genBuffer() {
        return GL33C.glGenBuffers();
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GL33C.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, int size, int usage) {
        GL33C.glBufferData(target, size, usage);
    }

    @Override
    public void bufferSubData(int target, int offset, ByteBuffer data) {
        GL33C.glBufferSubData(target, offset, data);
    }

    @Override
    public void deleteBuffer(int buffer) {
        GL33C.glDeleteBuffers(buffer);
    }

    @Override
    public int genTexture() {
        return GL33C.glGenTextures();
    }

    @Override
    public void activeTexture(int unit) {
        GL33C.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int texture) {
        GL33C.glBindTexture(TEXTURE_2D, texture);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        JNI.callV(unit, sampler, bindSampler);
    }

    @Override
    public void texParameteri(int name, int value) {
        GL33C.glTexParameteri(TEXTURE_2D, name, value);
    }

    @Override
    public void pixelStorei(int name, int value) {
        GL33C.glPixelStorei(name, value);
    }

    @Override
    public void texImage2D(int level, int internalFormat, int width, int height, int format, int type) {
        GL33C.glTexImage2D(TEXTURE_2D, level, internalFormat, width, height, 0, format, type, 0L);
    }

    @Override
    public void texSubImage2D(int level, int firstRow, int width, int rows, int format, int type, ByteBuffer data) {
        GL33C.glTexSubImage2D(TEXTURE_2D, level, 0, firstRow, width, rows, format, type, data);
    }

    @Override
    public void deleteTexture(int texture) {
        GL33C.glDeleteTextures(texture);
    }

    @Override
    public int genFramebuffer() {
        return GL33C.glGenFramebuffers();
    }

    @Override
    public void bindFramebuffer(int framebuffer) {
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int texture) {
        GL33C.glFramebufferTexture2D(GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
    }

    @Override
    public void clearColorBuffer() {
        GL33C.glClearBufferfv(GL33C.GL_COLOR, 0, zeros);
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        GL33C.glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GL33C.glViewport(x, y, width, height);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        GL33C.glColorMask(red, green, blue, alpha);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offset) {
        GL33C.glDrawElements(mode, count, type, offset);
    }

    private static void attach(int program, int kind, String source) {
        int shader = GL33C.glCreateShader(kind);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == 0) {
            String log = GL33C.glGetShaderInfoLog(shader).strip();
            GL33C.glDeleteShader(shader);
            GL33C.glDeleteProgram(program);
            throw new RigException("the graphics driver can't compile a shader: " + log);
        }
        GL33C.glAttachShader(program, shader);
        // It lives on for as long as the program does.
        GL33C.glDeleteShader(shader);
    }
}
