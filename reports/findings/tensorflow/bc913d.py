# tensorflow 2.22.1: InvalidArgumentError in adaptive_max_pool1d.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1.0]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.transpose(tf.keras.ops.adaptive_max_pool(tf.transpose(x, [1, 0])[None], (1,),
        data_format='channels_last')[0], [1, 0])
grad_x = tape.gradient(out, x)
print(grad_x)
