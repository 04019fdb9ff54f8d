# tensorflow 2.22.1: InvalidArgumentError in rfftn.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.ones([0, 1])
g_out = tf.ones([0, 5], tf.complex64)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.signal.rfft(x, fft_length=[8])
grad_x = tape.gradient(out, x, g_out)
print(grad_x)
