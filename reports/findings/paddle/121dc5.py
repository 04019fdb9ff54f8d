# paddle 3.3.1: Wrong gradient in scaled_dot_product_attention.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
query = paddle.to_tensor([[-64.5]], stop_gradient=False)
key = paddle.to_tensor([[2.0], [3.0]], stop_gradient=False)
value = paddle.to_tensor([[3.0], [0.5]])
out = F.scaled_dot_product_attention(query.unsqueeze(1), key.unsqueeze(1), value.unsqueeze(1), None,
    is_causal=False, scale=None).squeeze(1)
out.backward()
np.testing.assert_allclose(key.grad.numpy()[1, 0], 1.5686e-26, rtol=0.001)
