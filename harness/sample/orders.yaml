description: Orders for the sample app. Set the variable API_TOKEN to any text.
scenarios:
  - name: order
    path: /orders
    headers: {Authorization: "Bearer ${API_TOKEN}", Content-Type: application/json}
    body: '{"item": "tea", "count": 2}'
    expect_status: 201
