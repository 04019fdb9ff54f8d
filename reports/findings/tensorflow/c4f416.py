# tensorflow 2.22.1: NaN or infinity in instance_norm.
import numpy as np, tensorflow as tf

def call_layer(name, options, weights, x, **arguments):
    with tf.keras.StatelessScope(initialize_variables=False):
        layer = getattr(tf.keras.layers, name)(dtype=x.dtype.name, **options)
        layer.build(x.shape)
        return layer.stateless_call(weights, layer.non_trainable_variables, x, **arguments)[0]

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 1e+28]]]]])
out = tf.transpose(call_layer('GroupNormalization', {'groups': -1, 'epsilon': 1e-05, 'scale': False,
    'center': False}, [], tf.transpose(x, [0, 2, 3, 4, 1])), [0, 4, 1, 2, 3])
np.testing.assert_allclose(out, [[[[[-0.378, -0.378], [-0.378, -0.378]],
    [[-0.378, -0.378], [-0.378, 2.646]]]]], rtol=1, atol=0)
