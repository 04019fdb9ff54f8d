# tensorflow 2.22.1: InvalidArgumentError in ihfft.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25])
g_out = tf.ones([4], tf.complex64)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.math.conj(tf.signal.rfft(x, fft_length=[6])) / 6
grad_x = tape.gradient(out, x, g_out)
print(grad_x)
